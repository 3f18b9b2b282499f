"""The parts of `vektos grade`: finding files, sharing them between cores, and the formats."""
