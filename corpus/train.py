"""Rebuild the lexicon's weights and networks from the corpus: python corpus/train.py"""

from labelled import training_spells
from sentences import sentences
from train_bearings import train_bearings
from train_flavour import train_flavour
from train_messages import train_messages
from train_names import train_names
from train_network import train_network

if __name__ == "__main__":
    named, described = training_spells("names"), training_spells("descriptions")
    train_names(named)
    train_network(sentences(named, described, training_spells("talk")))
    train_flavour()
    train_bearings()
    train_messages()
