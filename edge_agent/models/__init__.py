"""Model bundles, their ONNX Runtime sessions and the store that holds them."""
