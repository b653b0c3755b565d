#pragma once

#include "core/course/listing.h"

class QPainter;
class QRectF;

namespace ql::threads {

/// A puzzle's program: each routine with its threads beside their next lines, and below them the semaphores and the
/// lock. `codePixels` is the size of its code, before scaling.
void paintListing(QPainter& painter, const QRectF& area, const Listing& listing, double largestScale, int codePixels);
/// The same for a screen reader.
QString listingDescription(const Listing& listing);
/// What it needs for its full size, in pixels.
int listingHeight(const Listing& listing);

} // namespace ql::threads
