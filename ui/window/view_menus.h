#pragma once

#include <QWidget>

namespace ql {

class Translator;
class CurrentRun;
class Guidance;
class Launcher;

/// The menus at the right of the top bar.
QWidget* makeRunKindMenu(const CurrentRun& run, Launcher& launcher, const Guidance& guidance, QAction* hostClass);
QWidget* makeLanguageMenu(Translator& translator);
/// The teacher's actions, the theme, and help.
QWidget* makeViewMenu(const QList<QAction*>& teaching);

} // namespace ql
