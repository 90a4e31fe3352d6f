"""Mutation testing of engine/. The method is in docs/performance.md."""
