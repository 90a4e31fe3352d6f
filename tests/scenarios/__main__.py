import argparse
import sys

from . import HERE, files, mismatches


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.scenarios")
    parser.add_argument("places", nargs="*", metavar="FILE_OR_FOLDER", default=[HERE])
    passed = failed = 0
    for path in files(*parser.parse_args().places):
        found = mismatches(path)
        for mismatch in found:
            print(f"{path}: {mismatch}")
        passed += not found
        failed += bool(found)
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


sys.exit(main())
