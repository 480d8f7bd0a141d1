"""The script that PyInstaller runs."""

from cardwright.cli.packaged import main

main()
