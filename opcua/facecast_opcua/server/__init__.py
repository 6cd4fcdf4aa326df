"""The SCADA side: outputs, alarms and history as OPC UA nodes."""
