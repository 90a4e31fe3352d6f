"""Where the bundle starts. The workers start here too, since it has no `python -m`."""

import sys

from gm_app.cli import main

sys.exit(main())
