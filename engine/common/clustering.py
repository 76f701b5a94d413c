"""Average-linkage clustering of unit vectors."""

import numpy as np
from numpy.typing import NDArray


def cluster_by_average_linkage(
    centroids: NDArray[np.float32], sizes: NDArray[np.integer], bias: NDArray[np.floating], threshold: float
) -> list[list[int]]:
    """Merge the most similar clusters until no pair has a mean cosine of `threshold`. Return each cluster's rows.

    Row i of `centroids` is the mean of `sizes[i]` unit vectors, so clustering can resume from an earlier result. `bias`
    is added to each pair's cosine, and minus infinity forbids a merge. SciPy's linkage supports neither.

    This is the nearest-neighbor chain algorithm. It follows nearest neighbors until two are mutual, and merges those,
    because no other merge can produce a cluster that is closer to either.
    """
    clusters = {row: [row] for row in range(len(centroids))}
    weights = sizes.astype(np.float32)
    similarities = (centroids @ centroids.T + bias).astype(np.float32)
    np.fill_diagonal(similarities, -np.inf)
    pending_rows = list(reversed(clusters))
    chain: list[int] = []
    while chain or pending_rows:
        if not chain:
            chain.append(pending_rows.pop())
        row = chain[-1]
        nearest_row = int(similarities[row].argmax())
        if similarities[row, nearest_row] < threshold:
            chain.pop()
        elif len(chain) > 1 and similarities[row, chain[-2]] >= similarities[row, nearest_row]:
            target, source = sorted((chain.pop(), chain.pop()))
            merged_similarities = np.average(similarities[[target, source]], axis=0, weights=weights[[target, source]])
            similarities[target] = similarities[:, target] = merged_similarities
            similarities[source] = similarities[:, source] = -np.inf
            weights[target] += weights[source]
            clusters[target] += clusters.pop(source)
            pending_rows.append(target)
        else:
            chain.append(nearest_row)
    return [sorted(rows) for rows in clusters.values()]
