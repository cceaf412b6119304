"""A crowded server puts off the one kind of collection whose pause grows with the crowd."""

import gc

import pytest

from gonzo_table.cli import collector
from tests.support.server import eventually


@pytest.fixture
def sockets():
    thresholds, callbacks, count = gc.get_threshold(), gc.callbacks[:], [0]
    collector.spare_crowds(lambda: count[0])
    yield count
    gc.callbacks[:] = callbacks
    gc.set_threshold(*thresholds)
    gc.unfreeze()


def the_old_are_swept():
    gc.collect(1)
    return gc.get_threshold()[2] == collector.OLD


def test_the_old_wait_for_a_quiet_time_but_not_for_ever(sockets, monkeypatch):
    assert the_old_are_swept()
    sockets[0] = collector.CROWD + 1
    assert not the_old_are_swept()
    sockets[0] = collector.CROWD
    assert the_old_are_swept()
    sockets[0] = collector.CROWD + 1
    monkeypatch.setattr(collector, "LONGEST_WAIT_SECONDS", 0)
    assert the_old_are_swept()


def test_the_young_are_swept_though_nothing_is_added(sockets, monkeypatch):
    monkeypatch.setattr(collector, "SWEEP_SECONDS", 0.01)
    gc.callbacks.pop()
    gc.set_threshold(0)
    young = []
    assert any(each is young for each in gc.get_objects(0))
    with collector.sweeping_the_young():
        eventually(lambda: not any(each is young for each in gc.get_objects(0)))
