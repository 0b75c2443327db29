"""`python app.py` serves the game. A WSGI server can import `app` instead."""

if __name__ == "__main__":
    from craps.cli.serve import serve

    serve()
else:
    from craps.web import create_app

    app = create_app()
