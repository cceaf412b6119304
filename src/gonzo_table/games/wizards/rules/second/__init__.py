"""The chapters that the second edition adds (W45 to W55)."""
