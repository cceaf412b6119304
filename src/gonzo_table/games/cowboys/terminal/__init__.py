"""The game in `gonzo play`: the same presenters as the pages have, laid out in lines."""

from gonzo_table.kit import Terminal
from gonzo_table.kit.terminal import Lettered

from . import forms, panels

TERMINAL = Terminal(
    board=panels.board,
    sheets=panels.sheets,
    asks=forms.asks,
    advice=forms.advice,
    ready_made=forms.ready_made,
    rare={
        *("handle", "loop", "propose", "die", "throw_my_own"),
        *("call_rivalry", "switch_tag", "switch_modifier", "take_the_hand", "call_off", "end_evening"),
        *("start_fight", "set_obstacle", "call_jump", "set_scene", "make_up_enemy", "add_prop"),
        *("edit_scene", "add_scene", "skip_scene", "bring_forward", "skip_step"),
        *("add_to_trail", "strike_from_trail"),
    },
    spread={"try_approach": "{}", "attack": "Attack {}", "vote": "{}", "pick_thread": "{}"},
    brief={"try_idea": ("words", "hand"), "ask": ("words",), "rule_on_idea": ("verdict",)},
    unquoted=("name", "tie"),
    prepositions={"target": "against"},
    lettered=Lettered("hand", "r p s", "Throw rock, paper or scissors"),
)
