from gonzo_table.cli import main

main(prog_name="gonzo")
