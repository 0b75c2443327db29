from pathlib import Path

CASES = Path(__file__).parent / "cases"
ROOT = Path(__file__).parent.parent
