import Commands

Daybook.main()
