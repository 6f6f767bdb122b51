from zombienightmare.cli import main

raise SystemExit(main())
