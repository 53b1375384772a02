"""AppTest runs a script, and `app.py` only defines one."""

import app

app.main()
