"""Which open-weight models a computer can run at the context that Hermes needs."""

from hermesbench_tracks.toolcall.hardware.advice import WORKLOADS, Advice, advise
from hermesbench_tracks.toolcall.hardware.computer import GB, Computer, Gpu
from hermesbench_tracks.toolcall.hardware.detection import detect
from hermesbench_tracks.toolcall.hardware.own_models import read_model
