"""Playing Assault Engine checks, which /ae, /roll, the pads and /undo all do."""
