"""Type aliases for NumPy arrays."""

import numpy as np
from numpy.typing import NDArray

type IdArray = NDArray[np.int64]
type ImageArray = NDArray[np.uint8]  # The shape is (height, width, 3) in BGR order, or (height, width) for grayscale.
type Vectors = NDArray[np.float32]  # One unit vector, or a matrix with one in each row.
type Descriptor = NDArray[np.float32]  # The unit vector that represents a face.
