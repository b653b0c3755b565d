#pragma once

class QWidget;

namespace ql {

/// Opens the manual on the teacher's page, in the window's language.
void showManual(QWidget* parent);

} // namespace ql
