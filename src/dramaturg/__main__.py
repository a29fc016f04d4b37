from dramaturg.cli import main

main()
