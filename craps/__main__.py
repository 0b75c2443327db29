from craps.cli import main

main(prog_name="craps")
