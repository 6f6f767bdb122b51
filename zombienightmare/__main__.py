from zombienightmare.cli.main import main

raise SystemExit(main())
