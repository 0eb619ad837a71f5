#include "server/level/obj_reader.h"

#include <algorithm>
#include <cctype>
#include <optional>

#include "protocol/error.h"
#include "protocol/messages/in_quotes.h"
#include "server/level/number_from.h"
#include "server/level/triangulate.h"
#include "server/support/files.h"

// tinyobjloader reads a broken number as zero and drops some faces without a word, so the few
// statements that matter are read here.

namespace ghould {
namespace {

constexpr std::size_t kMaxFaceCorners = 2'000;

// Splits the text into statements, and those into words.
class ObjScanner {
 public:
  explicit ObjScanner(std::string_view text) : rest_(text) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    skip(kByteOrderMark);
  }

  std::size_t line() const { return line_; }

  // Empty at the end of the statement.
  std::string_view word() {
    while (skip(" ") || skip("\t") || skip_line_end("\\")) {
    }
    const auto end = std::ranges::find_if(rest_, [](char letter) {
      return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n' || letter == '#' ||
             letter == '\\';
    });
    const std::string_view found(rest_.begin(), end);
    rest_.remove_prefix(found.size());
    return found;
  }

  // The rest of the line, without the spaces round it.
  std::string_view name() const {
    std::string_view text = rest_.substr(0, rest_.find_first_of("\r\n"));
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
  }

  // False at the end of the text.
  bool next_statement() {
    rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
    return skip_line_end("");
  }

 private:
  bool skip(std::string_view start) {
    const bool found = rest_.starts_with(start);
    rest_.remove_prefix(found ? start.size() : 0);
    return found;
  }

  bool skip_line_end(std::string_view after) {
    const std::string_view before = rest_;
    if (skip(after) && (skip("\r\n") || skip("\n") || skip("\r"))) {
      ++line_;
      return true;
    }
    rest_ = before;
    return false;
  }

  std::string_view rest_;
  std::size_t line_ = 1;
};

// Short and escaped, since a broken file may hold anything.
std::string quoted_word(std::string_view word) {
  constexpr std::size_t kLongestShown = 40;
  return in_quotes(word.substr(0, kLongestShown));
}

Vec3 read_vertex(ObjScanner& scanner) {
  Vec3 vertex{};
  for (int axis = 0; axis < 3; ++axis) {
    const std::string_view word = scanner.word();
    if (word.empty()) {
      throw Error("a vertex needs three numbers");
    }
    const auto value = number_from<double>(word);
    if (!value || !(std::abs(*value) <= std::numeric_limits<float>::max())) {
      throw Error("{} is not a finite number such as -1.5", quoted_word(word));
    }
    vertex[axis] = static_cast<float>(*value);
  }
  return vertex;
}

void read_face(ObjScanner& scanner, TriangleMesh& mesh) {
  const auto known = std::ssize(mesh.vertices);
  std::vector<std::uint32_t> face;
  for (auto word = scanner.word(); !word.empty(); word = scanner.word()) {
    // Texture and normal indices may follow, after slashes.
    const auto number = number_from<std::int64_t>(word.substr(0, word.find('/')));
    if (!number) {
      throw Error("{} is not the number of a vertex", quoted_word(word));
    }
    if (*number == 0 || *number > known || *number < -known) {
      throw Error("the face names vertex {}, but {} come before it, counted from 1", *number,
                  known);
    }
    if (face.size() == kMaxFaceCorners) {
      throw Error("a face may have at most {} corners", kMaxFaceCorners);
    }
    face.push_back(static_cast<std::uint32_t>(*number > 0 ? *number - 1 : known + *number));
  }
  if (face.size() < 3) {
    throw Error("a face needs at least three corners");
  }
  add_face(mesh, face);
}

// Begins a part for each object and group. A group blocks what its object does, unless told.
struct ObjParts {
  void begin(TriangleMesh& mesh, std::string_view name, bool is_object) {
    const Blocks blocks = rules.apply_to(name).value_or(
        blocks_by_suffix(name).value_or(is_object ? Blocks::both : object.blocks));
    if (is_object) {
      object = {std::string(name), blocks};
    }
    mesh.begin_part(name.empty() ? object.name : name, blocks);
  }

  BlockRules& rules;
  Part object;
};

void read_statement(ObjScanner& scanner, TriangleMesh& mesh, ObjParts& parts) {
  const std::string_view keyword = scanner.word();
  const auto fits_keyword = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_';
  };
  if (keyword == "v") {
    mesh.vertices.push_back(read_vertex(scanner));
  } else if (keyword == "f") {
    read_face(scanner, mesh);
  } else if (keyword == "o" || keyword == "g") {
    parts.begin(mesh, scanner.name(), keyword == "o");
  } else if (!std::ranges::all_of(keyword, fits_keyword)) {
    throw Error("{} does not begin an OBJ statement; the file must be plain text, in UTF-8",
                quoted_word(keyword));
  }
  check_mesh_size(mesh.vertices.size(), mesh.triangles.size());
}

}  // namespace

TriangleMesh read_obj(const std::filesystem::path& path, BlockRules& rules) {
  const std::string text = read_file(path, kMaxMeshFileBytes);
  ObjScanner scanner(text);
  TriangleMesh mesh;
  ObjParts parts{rules};
  try {
    do {
      read_statement(scanner, mesh, parts);
    } while (scanner.next_statement());
  } catch (const Error& error) {
    throw Error("{}:{}: {}", path.string(), scanner.line(), error.what());
  }
  return mesh.only([](const Part& part) { return part.blocks != Blocks::nothing; });
}

}  // namespace ghould
