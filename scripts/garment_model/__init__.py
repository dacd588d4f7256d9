"""The code behind scripts/fit-garment-model and scripts/fit-brand-fusion."""
