# Text in, text out.
