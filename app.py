"""`python app.py` serves the game. A WSGI server can import `app` instead."""

if __name__ == "__main__":
    import sys

    from craps.cli import main

    main(["serve", *sys.argv[1:]], prog_name="craps")
else:
    from craps.web import create_app

    app = create_app()
