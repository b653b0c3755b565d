#pragma once

#include <cstddef>

class QWidget;

/// Each asks where to save, and says what came of it. The gradebook must outlive `parent`.
namespace ql {

class Gradebook;

void exportWorkbook(QWidget* parent, const Gradebook& book);
void exportForMoodle(QWidget* parent, const Gradebook& book);
void saveFeedback(QWidget* parent, const Gradebook& book, std::size_t student);
void saveAllFeedback(QWidget* parent, const Gradebook& book);

} // namespace ql
