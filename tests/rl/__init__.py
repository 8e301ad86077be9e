"""The environments for reinforcement learning."""
