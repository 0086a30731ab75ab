<# A key's blocks in Typst. Plain text is printed as a Typst string; Markdown goes in brackets. #>

<% macro blocks(content) %>
<% for block in content %>
<% if block is text and loop.nextitem is displayed %>
#block(sticky: true, width: 100%)[
<< block.markdown | markdown >>
]
<% elif block is text %>
<< block.markdown | markdown >>
<% elif block is plot %>
#plot(<< block | svg >>, << (block | drawing).width >>, << block.description >>)
<% elif block.across %>
<% for band in block | bands %>
#across(
<% for heading, cells in band %>
  ([<< heading | inline >>], << strings(cells) >>),
<% endfor %>
)
<% endfor %>
<% else %>
<% set block = block | aligned %>
#down(
  (<% for heading in block.headings %>[<< heading | inline >>], <% endfor %>),
  (<% for cells in block.series %>(<< strings(cells) >>), <% endfor %>),
  (<< strings(block.totals) >>),
)
<% endif %>

<% endfor %>
<% endmacro %>

<% macro strings(cells) %><% for cell in cells %><< cell >>, <% endfor %><% endmacro %>

<% macro person(name) %>person(<< name >>, <% if name is right_to_left %>rtl<% else %>ltr<% endif %>)<% endmacro %>
