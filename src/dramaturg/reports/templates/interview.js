
// A hit is of no use inside a closed dimension.
address.watch(() => { for (const hit of all(".dimension mark.hit")) hit.closest("details").open = true; });
