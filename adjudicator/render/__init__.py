"""One small renderer for each output."""
