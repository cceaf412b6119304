"""The presenters of what every game's pages share, and what turns any presenter into HTML."""
