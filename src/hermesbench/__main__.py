from hermesbench.cli import main

main()
