"""The state folder: checkpoints, the model store, deployment and the audit log."""
