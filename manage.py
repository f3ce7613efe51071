#!/usr/bin/env python
from st2334site.cli import main

if __name__ == "__main__":
    main()
