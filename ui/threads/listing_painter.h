#pragma once

#include "core/course/listing.h"

class QPainter;
class QRectF;

namespace ql::threads {

/// A puzzle's program: each routine with its threads beside their next lines, and below them the semaphores and the
/// lock.
void paintListing(QPainter& painter, const QRectF& area, const Listing& listing, double largestScale);
/// The same for a screen reader.
QString listingDescription(const Listing& listing);
/// What it needs for its full size, in pixels.
int listingHeight(const Listing& listing);

} // namespace ql::threads
