"""The public classes and functions, which `stemtide` exports."""
