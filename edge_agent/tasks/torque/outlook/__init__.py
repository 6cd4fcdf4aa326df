"""The next minute's torque, its response to the advance rate, and the advice that follows."""
