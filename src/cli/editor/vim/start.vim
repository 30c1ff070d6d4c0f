" Vim's startup file. files.vim and command-line.vim are joined to it, and share its script variables.
set nocompatible encoding=utf-8
let s:folder = expand('<sfile>:p:h')
let s:start = json_decode(join(readfile(s:folder . '/start.json')))

" As on Ubuntu, where a ~/.vimrc takes the place of vim's defaults.
set backspace=indent,eol,start ruler
if s:start.hasVimrc
  filetype plugin indent off
  syntax on
else
  runtime defaults.vim
endif
set mouse= notitle ttimeout ttimeoutlen=20
for s:setting in s:start.settings
  silent! execute s:setting
endfor

" A question's file is only data, and nothing leads to the learner's own programs and home.
set nomodeline noexrc noswapfile nobackup nowritebackup noundofile nofsync
let $HOME = s:start.home
let $PATH = s:folder . '/no-programs'
let &shell = s:start.shell
set shellcmdflag=-c shellquote= shellxquote= shelltemp
let &shellredir = '>%s 2>&1'
let &shellpipe = &shellredir

" A longer message makes vim wait for Enter.
function! s:Room() abort
  return exists('v:echospace') ? v:echospace : &columns - 31
endfunction

function! s:Say(text, highlight) abort
  let excess = a:highlight ==# 'None' ? strchars(a:text) - s:Room() : 0
  redraw
  execute 'echohl' a:highlight
  echo excess > 0 ? '<' . strcharpart(a:text, excess + 1) : a:text
  echohl None
endfunction

" After vim has drawn the screen, which would wipe it out. The last one counts.
function! s:SayLater(text, highlight) abort
  call timer_stop(get(s:, 'saying', -1))
  let s:saying = timer_start(0, {-> mode() ==# 'n' ? s:Say(a:text, a:highlight) : 0})
endfunction

function! s:Begin() abort
  for command in s:start.commands
    silent! execute command
  endfor
  let place = s:start.startAt
  if place =~# '^/'
    let @/ = place[1:]
    silent! call search(@/, 'cw')
  elseif place !=# ''
    call cursor(place ==# '$' ? line('$') : min([str2nr(place), line('$')]), 1)
  endif
  let notice = s:start.notice
  if notice !=# ''
    call s:SayLater(strchars(notice) > s:Room() ? strcharpart(notice, 0, s:Room() - 3) . '...' : notice, 'WarningMsg')
  endif
endfunction
autocmd VimEnter * call s:Begin()

" On the whole screen, vim covers the trainer's countdown.
function! TrainerTimeLeft() abort
  let left = max([0, s:start.endsAt - localtime()])
  return printf('%d:%02d left', left / 60, left % 60)
endfunction
if s:start.endsAt
  let &statusline = '%t %m%=%l,%c   %{TrainerTimeLeft()} '
  set laststatus=2
  call timer_start(1000, {-> execute('let &readonly = &readonly')}, {'repeat': -1})
endif
