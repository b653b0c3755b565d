#pragma once

#include "ui/text/manual_page.h"

class QWidget;

namespace ql {

/// Opens the manual in the window's language.
void showManual(QWidget* parent, Audience audience);

} // namespace ql
