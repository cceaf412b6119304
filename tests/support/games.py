from gonzo_table.table import installed

GAMES = installed.games()
