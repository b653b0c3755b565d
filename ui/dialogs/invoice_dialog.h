#pragma once

#include "core/model/fleet.h"

class QByteArray;
class QWidget;

namespace ql {

/// Shows an invoice in a window of our own, since a computer may have no PDF viewer and Qt cannot tell.
void showInvoice(QWidget* parent, const Delivery& delivery, const QByteArray& pdf);

} // namespace ql
