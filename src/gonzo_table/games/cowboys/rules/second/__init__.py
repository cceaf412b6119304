"""The chapters that the second edition adds: C33 to C43."""
