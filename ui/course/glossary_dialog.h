#pragma once

class QWidget;

namespace ql {

void showGlossary(QWidget* parent);

} // namespace ql
