# Measuring speed and strength.
