"""Facecast beside a Node-RED flow that does the same job."""
