import DaybookCommands

Daybook.main()
