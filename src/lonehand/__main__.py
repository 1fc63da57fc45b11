from lonehand.cli.main import main

main()
