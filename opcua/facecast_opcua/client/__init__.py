"""The PLC's side: the link that samples it, write-back, and commissioning."""
