#pragma once

#include <QWidget>

namespace ql {

class Translator;
class Workbench;

/// The menus at the right of the top bar.
QWidget* makeRunKindMenu(Workbench& workbench);
QWidget* makeLanguageMenu(Translator& translator);
/// The teacher's actions, the theme, and help.
QWidget* makeViewMenu(const QList<QAction*>& teaching);

} // namespace ql
